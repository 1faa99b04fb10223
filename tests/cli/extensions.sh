#!/bin/sh
# Extensions: including, overriding, clashes, and the way through a built game and back.
# shellcheck source=tests/cli/lib.sh
. "$(dirname "$0")/lib.sh"

mkdir -p story/extensions/bells story/extensions/gongs
cp -r "$source_dir/extensions/menus" "$source_dir/extensions/knowledge" story/extensions/
chmod -R u+w story
cp "$source_dir/games/bees/art/skep.png" story/extensions/bells/bell.png
cat >story/story.yaml <<'END'
story: {title: Tower, start: belfry}
rooms: {belfry: {description: Draughty.}}
variables: {peals: 10}
messages: {pealed: "Peal {= n}!"}
verbs: {peal: {extend: true, grammar: [clang]}}
people: {player: {is: [bold]}}
attributes: {bold: {}}
frames: [{match: jump, say: The story jumps.}]
END
cat >story/extensions/bells/extension.yaml <<'END'
extensions: {bells: {name: "Bells {1}", version: "2.1", author: A. Ringer}}
variables: {peals: 0}
attributes: {deaf: {}}
people: {player: {is: [deaf]}}
pictures: {bell: {file: bell.png, alt: A bell.}}
messages: {pealed: {takes: [n], say: Dong.}}
verbs:
  peal: {grammar: [peal], do: peals = peals + 1 say(@pealed(peals))}
  wait: {extend: true, grammar: [tarry], before: {say: Hush.}}
frames: [{match: jump, say: The extension jumps.}, {match: sing, say: The bells hum.}]
END
cat >story/extensions/gongs/extension.yaml <<'END'
extensions: {gongs: {name: Gongs}}
variables: {peals: 5}
verbs:
  wait: {extend: true, grammar: [dawdle]}
  peal: {extend: true, grammar: [bong]}
END
cat >all.test <<'END'
** game: GAME
* all
> peal. clang. bong
Peal 11!
Peal 13!
{assert} player.bold and player.deaf
> jump. sing
The story jumps.
!extension
The bells hum.
> tarry. dawdle
{count=2} Hush.
> credits
It includes “Bells {1}”, version 2.1, by A. Ringer. It includes “Gongs”.
“Menus”
END

plays() {
    sed "s/GAME/$1/" all.test >one.test
    run 0 lamplight test one.test
}

plays story
run 0 lamplight build story -o tower.db
plays tower.db
run 0 lamplight export tower.db -o again
plays again
test -f again/extensions/bells/bell.png

# Pages and facts are things that are never meant to be seen.
run 0 lamplight check --deep --seconds 600 story/extensions/menus
lacks out "never reached"

# refused LINE WORDS: with that line in another file of Gongs, the story is refused there.
refused() {
    echo "$1" >story/extensions/gongs/more.yaml
    run 1 lamplight check story
    has err "story/extensions/gongs/more.yaml:1:"
    has err "$2"
}

refused 'attributes: {deaf: {}}' 'the extensions "bells" and "gongs" both define "deaf"'
has err "bells/extension.yaml"
refused 'verbs: {wait: {extend: true, before: return}}' 'both change one key of "wait"'
refused 'story: {author: Me}' 'cannot have a "story" section'
refused 'timers: {t: {say: "{the gong}"}}' '"gong"'

# The bundled game has the extension as it is installed.
run 0 cmp "$source_dir/extensions/knowledge/extension.yaml" "$source_dir/games/regal/knowledge/extension.yaml"
