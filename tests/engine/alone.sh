#!/bin/sh
# libengine.a plays a game by itself, with no files, clock, SQL or HTTP.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/../cli/lib.sh"
need nm sqlite3
alone=$build_dir/tests/engine/alone

run 0 lamplight build "$source_dir/games/cloak" -o cloak.db
sqlite3 cloak.db >rows <<'END'
SELECT json_object('section', section, 'key', key, 'body', body) FROM built;
SELECT json_object('zone', zone, 'id', id, 'sort', sort, 'body', body) FROM thing;
END

# Mending the typo takes the engine's one embedded file, its list of common words.
run 0 "$alone" west 'hang claok on hook' east south 'read message' <rows
has out 'You have won'

# That it links shows that it needs no other library. From the C library it may take only what
# computes, and what fault.c needs to report a fault that nothing catches. Names that begin with an
# underscore are the compiler's, once the __NAME_chk of _FORTIFY_SOURCE is read as NAME.
nm -P "$build_dir/libengine.a" >symbols
has symbols 'malloc U'
awk '$2 == "U" { used[$1] } $2 != "U" { defined[$1] }
    END { for (name in used) if (!(name in defined)) print name }' symbols |
    sed 's/^__\(.*\)_chk$/\1/' >needed
same "$(grep -vxE -e '(_|cJSON_|utf8proc_).*' \
    -e 'malloc|free|qsort|bsearch|l*abs|l*round|v?snprintf|to(lower|upper)' \
    -e 'bcmp|mem(chr|cmp|cpy|move|set)|strn?(len|cmp|casecmp)|str(r?chr|c?spn|pbrk|str|toll?)' \
    -e 'setjmp|longjmp|fprintf|stderr|exit' needed)" ''

# Nor does it hold the files that are embedded in the rest of Lamplight.
lacks symbols embedded_files
