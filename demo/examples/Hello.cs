// hello.c in C#. It prints the same line.
using System;
using Throng;

static class Hello {
    static int Main() {
        try {
            using (World world = World.Create(WorldDef.Default())) Swim(world);
            return 0;
        } catch (ThrongException failure) {
            Console.Error.WriteLine(failure.Message);
            return 1;
        }
    }

    static void Swim(World world) {
        Command spawn = Command.Default(CommandKind.Spawn);
        using (var loan = new Loan()) {
            SpeciesDef sardine = SpeciesDef.Default(Movement.Swim);
            sardine.Name = loan.Text("sardine");
            spawn.Species = world.AddSpecies(sardine);
        }
        spawn.Count = 200;
        spawn.Region = new Shape { Kind = ShapeKind.Sphere, A = new Vec3(45, 15, 50), Radius = 4 };
        world.Send(spawn);
        Command go = Command.Default(CommandKind.Go);
        go.Point = new Vec3(55, 15, 50);
        go.Within = 6;
        world.Send(go);

        world.Start(DeviceDef.Default());
        world.RunTicks(360);
        int arrived = 0;
        while (world.PollEvent(out Event happened))
            if (happened.Kind == EventKind.Arrived) arrived++;
        Console.WriteLine($"{arrived} sardines arrived, hash {world.Hash():x16}");
    }
}
