#!/bin/sh
# Mistakes in saying who the player is, and a player who has no name.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

# story KEYS [PEOPLE]
story() {
    cat >story.yaml <<END
story: {title: T, start: hall, $1}
rooms: {hall: {}}
things: {bell: {location: hall}}
people: {ada: {name: Ada, is: [proper], location: hall, description: Tall.}, ${2:-}}
END
}

refuses() {
    run 1 lamplight check story.yaml
    has err "$1"
}

story "player: adda" && refuses 'Did you mean "ada"'
story "player: bell" && refuses 'the player is "bell", which is'
story "player: ada" "player: {}" && refuses 'so there is no other "player"'
story "person: third" && refuses "needs a name for the player"
story "tense: future" && refuses "past"
story 'intro: "The wind {blows}."' && refuses "write {tense blows}"

story "person: first"
printf '%s\n' '; become(bell)' '; narrate("fourth")' '; become(ada)' 'x me' 'x former self' >commands
lamplight play story.yaml --debug <commands >out 2>err
has out 'become() needs a person'
has out 'narrate() takes'
has out 'Tall.'
has out 'I see nothing special about my former self.'
