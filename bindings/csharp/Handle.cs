using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Throng {

/// <summary>A call failed. The message names the cause and a remedy.</summary>
public sealed class ThrongException : Exception {
    public Status Status { get; }

    internal ThrongException(Status status, string message) : base(message) {
        Status = status;
    }
}

/// <summary>Something that the library made. Handles may be disposed of in any order: one is freed
/// only after all that depend on it.</summary>
public abstract class Handle : SafeHandle {
    Handle parent;
    bool isLent;
    readonly Dictionary<IntPtr, Handle> lent = new Dictionary<IntPtr, Handle>();

    internal Handle() : base(IntPtr.Zero, true) {}

    public override bool IsInvalid => handle == IntPtr.Zero;

    /// <summary>Where the library leaves the cause of this handle's failures.</summary>
    internal virtual string Failure => parent.Failure;

    protected abstract void Free();

    internal void Check(Status status) {
        if (status != Status.Ok) throw new ThrongException(status, Failure);
    }

    internal void DependOn(Handle other) {
        bool added = false;
        other.DangerousAddRef(ref added);
        parent = other;
    }

    /// <summary>Wraps a part of this, such as a scene's world. It is disposed of with this.</summary>
    internal T Lend<T>(T part, IntPtr pointer) where T : Handle {
        if (lent.TryGetValue(pointer, out Handle known) && !known.IsClosed) return (T)known;
        part.isLent = true;
        part.SetHandle(pointer);
        part.DependOn(this);
        lent[pointer] = part;
        return part;
    }

    protected override void Dispose(bool disposing) {
        if (disposing)
            foreach (Handle part in lent.Values) part.Dispose();
        base.Dispose(disposing);
    }

    protected sealed override bool ReleaseHandle() {
        if (!isLent) Free();
        parent?.DangerousRelease();
        return true;
    }
}

}
