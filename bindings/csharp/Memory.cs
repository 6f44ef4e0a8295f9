using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Throng {

/// <summary>A C string in a struct. It lasts as long as its loan, or as its header says.</summary>
public unsafe struct Text {
    readonly IntPtr start;

    internal Text(IntPtr start) {
        this.start = start;
    }

    internal Text(byte* start) : this((IntPtr)start) {}

    public static implicit operator string(Text text) {
        byte* bytes = (byte*)text.start;
        if (bytes == null) return null;
        int count = 0;
        while (bytes[count] != 0) count++;
        return Encoding.UTF8.GetString(bytes, count);
    }

    public override string ToString() => (string)this ?? "";
}

/// <summary>Lends strings, arrays and callbacks to the pointers in a struct. They stay valid until
/// the loan is disposed of, and leak if it never is.</summary>
public sealed class Loan : IDisposable {
    readonly List<GCHandle> held = new List<GCHandle>();

    public Text Text(string text) => new Text(Array(Memory.Encode(text)));

    /// <summary>The array itself, pinned. For a pointer to one struct, lend an array of one.</summary>
    public IntPtr Array<T>(params T[] items) where T : struct {
        if (items == null) return IntPtr.Zero;
        held.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
        return held[held.Count - 1].AddrOfPinnedObject();
    }

    /// <summary>The callback must not throw.</summary>
    public IntPtr Callback<T>(T callback) {
        held.Add(GCHandle.Alloc(callback));
        return Marshal.GetFunctionPointerForDelegate(callback);
    }

    public void Dispose() {
        foreach (GCHandle item in held) item.Free();
        held.Clear();
    }
}

public static unsafe class Memory {
    /// <summary>Copies what a pointer in a struct leads to. A null pointer gives null.</summary>
    public static T[] Read<T>(IntPtr start, ulong count) where T : struct {
        if (start == IntPtr.Zero) return null;
        var items = new T[count];
        long bytes = items.LongLength * Marshal.SizeOf<T>();
        using (var loan = new Loan())
            Buffer.MemoryCopy((void*)start, (void*)loan.Array(items), bytes, bytes);
        return items;
    }

    internal static byte[] Encode(string text) {
        if (text == null) return null;
        if (text.IndexOf('\0') >= 0) throw new ArgumentException("A string holds a zero character");
        return Encoding.UTF8.GetBytes(text + '\0');
    }

    internal static byte[] Take(ref Bytes bytes) {
        try {
            return Read<byte>(bytes.Data, (ulong)bytes.Count);
        } finally {
            Library.Free(ref bytes);
        }
    }

    internal static int Index(int index, int length) {
        if (index < 0 || index >= length) throw new IndexOutOfRangeException();
        return index;
    }
}

}
