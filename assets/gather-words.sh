#!/bin/sh
# Writes the template for translators to the file named.
set -eu
cd "$(dirname "$0")/.."
find src include -name '*.[ch]' | LC_ALL=C sort |
    xgettext --files-from=- --from-code=UTF-8 --add-comments=TRANSLATORS --no-location \
        --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=PLURAL:1,2 --package-name=felt \
        --foreign-user --output=- | sed '/^"POT-Creation-Date/d' >"$1"
