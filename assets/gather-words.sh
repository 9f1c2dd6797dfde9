#!/bin/sh
# Writes the template for translators to the file named.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

as_source() { # Each line of the input becomes a message.
    sed 's/[\\"]/\\&/g; s|.*|/* xgettext: no-c-format */ N_("&");|'
}

export LC_ALL=C
{
    for system in assets/systems/*/*.txt; do
        sed -n '1s/^# //p' "$system"
    done
    sed -nE 's/^(title|learnt|say|wrong) = //p' assets/lessons/*.txt
    # In these records, a value that starts with a capital is for people.
    find assets/rivals assets/remarks assets/stops assets/rooms assets/trophies -maxdepth 1 -name '*.txt' | sort |
        xargs sed -nE 's/^[a-z][a-z0-9-]* = ([A-Z])/\1/p' /dev/null
    grep -hv '^$' assets/help/*.txt
} | as_source >"$scratch/assets.c"

{ find src include -name '*.[ch]' | sort && echo "$scratch/assets.c"; } |
    xgettext --files-from=- --from-code=UTF-8 --add-comments=TRANSLATORS --no-location \
        --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=PLURAL:1,2 --package-name=felt \
        --foreign-user --output=- | sed '/^"POT-Creation-Date/d' >"$1"
