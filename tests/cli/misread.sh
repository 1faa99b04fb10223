#!/bin/sh
# Stories that would be misread are refused by every command, unless they are already built.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"
need sqlite3

# refused NAME TEXT: the story in tests/misread/ gets an error that has the text.
refused() {
    story=$source_dir/tests/misread/$1.yaml
    run 1 lamplight check "$story"
    has err ': error: '
    has err "$2"
    run 1 lamplight build "$story" -o refused.db
    run 1 lamplight publish "$story" --data site --slug refused
    has err "$2"
    run 1 lamplight play "$story" </dev/null
    has err "$2"
    [ ! -e refused.db ] || fail "$1 was built"
}
refused backslash backslash
refused brace_otherwise '{else}'
refused brace_stray_end 'brace_stray_end.yaml:5:42: error: {end}'
refused brace_typo '{= eggs}'
refused comma_in_list '"Look around, then think."'
refused faulty_opening 'division by zero'
refused quoted_no 'quoted_no.yaml:10:60: error:'

# A database with no library in it was never built, and is checked as a story is.
sqlite3 new.db <"$source_dir/schema/game.sql"
sqlite3 new.db "INSERT INTO definition (section, name, body) VALUES
    ('story', '', json_object('title', 'T', 'start', 'loft')),
    ('rooms', 'loft', json_object('description', 'Dusty.{end}'))"
run 1 lamplight check new.db
has err 'error: {end}'

# built NAME TEXT: a game that was built before these checks gets a warning, still prints the text,
# and can be published, exported and built again. Such a game is known by the library that it
# brings with it.
built() {
    story=$source_dir/tests/misread/$1.yaml
    mkdir "$1" "$1/.library"
    cp "$story" "$1/story.yaml"
    cp "$source_dir"/library/*.yaml "$1/.library"
    echo '# Not the same as any later library.' >>"$1/.library/attributes.yaml"
    run 0 lamplight build "$1" -o "$1.db"
    printf 'take box\nhint\n' | run 0 lamplight play "$1.db" --seed 1
    has err ': warning: '
    has out "$2"
    run 0 lamplight publish "$1.db" --data site --slug "$(echo "$1" | tr _ -)"
    run 0 lamplight export "$1.db" -o "$1.out"
    run 0 lamplight build "$1.out" -o "$1.again"
    cmp "$1.db" "$1.again"

    # Without that library it is a story like any other.
    rm -r "$1.out/.library"
    run 1 lamplight check "$1.out"
}
built backslash 'able is here.'
built brace_otherwise 'PlentyotherwiseFew.'
built brace_stray_end 'Dusty.end'
built brace_typo 'There are egs eggs.'
built comma_in_list 'Look around'
built faulty_opening 'wrong'
built quoted_no 'You take the box.'

# A marked verb agrees as any other does.
cat >marked.yaml <<'END'
story: {title: T, start: hall}
rooms:
  hall: {description: "{The ada} {verb frob} and {verb score}. {Verb re-enter}? You {verb frob up}."}
people:
  ada: {name: Ada, is: proper}
END
run 0 lamplight play marked.yaml </dev/null
has out 'Ada frobs and scores. Re-enters? You frob up.'

# Each fix that the error suggests for a backslash does print one.
cat >cured.yaml <<'END'
story: {title: T, start: hall, intro: "D:\\\\new\\\\tray"}
rooms:
  hall: {description: 'C:\\new\\table'}
END
run 0 lamplight play cured.yaml </dev/null
has out 'C:\new\table'
has out 'D:\new\tray'

# What an importer writes passes the checks, however the prose reads.
cat >odd.trizbort <<'END'
<trizbort><map><room id="1" name="Hall" description="{egs} {end}} C:\new\table A:&#10;no, see&#10;notes.txt"/></map></trizbort>
END
run 0 lamplight play odd.trizbort </dev/null
has out '{egs} {end}} C:\new\table A:'

# A line of a script that may be a speaker's or may be wrapped is pointed out.
printf '%s\n' 'Ann: There is one thing that I have always told you to' 'Remember: the tide.' \
    'Ann: Well?' >doubt.script
run 0 lamplight check doubt.script
has err 'doubt.script:2:1: warning: "Remember" is taken for a speaker'
