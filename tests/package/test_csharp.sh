#!/usr/bin/env bash
# Builds the installed C# binding, and runs its example and its tests under Mono.
#   test_csharp.sh BUILD LIBRARY_FOLDER
# shellcheck source=tests/package/outside.sh
source "$(dirname "$0")/outside.sh"

install_to prefix
mcs -warnaserror -unsafe -target:library -out:Throng.dll prefix/share/throng/csharp/*.cs
for program in demo/examples/Hello.cs tests/package/BindingTests.cs; do
    mcs -warnaserror -r:Throng.dll "-out:$(basename $program .cs).exe" "$checkout/$program"
done
wanted=$(greeting)
export LD_LIBRARY_PATH=$scratch/prefix/$2
expect "$wanted" mono Hello.exe
mono BindingTests.exe "$checkout/engine/abi.txt" "$checkout/tests/package/installed/tank.yaml"
