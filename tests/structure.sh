#!/bin/sh
# Holds the source to the conventions of docs/architecture.md: structure.sh SOURCE BUILD
set -eu
export LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
faults=0

complain() { # WHY, with the culprits in $scratch/found
    [ -s "$scratch/found" ] || return 0
    cat "$scratch/found"
    echo "^ $1"
    faults=1
}

# Each line of `uses` is an object file and one whose symbols it needs.
cd "$2"
sed -nE 's/^ *"output": "((src\/libcore\.a|felt)\.p\/.*\.o)".*/\1/p' compile_commands.json |
    xargs nm -APg >"$scratch/symbols"
awk '{ sub(/^.*\//, "", $1); sub(/\.o:$/, "", $1) }
     NR == FNR { if ($3 != "U") owner[$2] = $1; next }
     $3 == "U" && $2 in owner { print $1, owner[$2] }' "$scratch/symbols" "$scratch/symbols" |
    sort -u >"$scratch/uses"
[ -s "$scratch/uses" ] || { echo "no object files were found in $2" && exit 1; }
tsort "$scratch/uses" >/dev/null 2>"$scratch/found" || true
complain 'these files use each other in a circle'

cd "$1"
find src include -name '*.[ch]' | sort >"$scratch/files"
xargs sed -nE 's/^(typedef (struct|enum|union) [A-Za-z]+ \{.*)?\} ([A-Z][A-Za-z0-9]*);.*/\3/p' \
    <"$scratch/files" | sort | uniq -d >"$scratch/found"
complain 'these types are defined more than once'

while read -r file; do
    header=${file%.c}.h
    [ -f "$header" ] || header=include/felt/$(echo "$file" | cut -d/ -f2)/${header##*/}
    [ -f "$header" ] || header=$file
    head -qn1 "$file" "$header" | grep -q '^/\*' || echo "$file"
done <"$scratch/files" >"$scratch/found"
complain 'neither these files nor their headers open with a line that says their job'
exit "$faults"
