#!/bin/sh
# Usage: bundle.sh ROOT ENTRY OUTPUT
# Makes one script of an editor, the libraries that it takes from npm, and their licences. A tarball
# has it ready made. With neither, makes one that says so: all the rest of Lamplight works.
set -eu
root=$1
output=$3
esbuild=$root/node_modules/.bin/esbuild
prebuilt=$root/prebuilt/$(basename "$output")
mkdir -p "$(dirname "$output")"
trap 'rm -f "$output.new" "$output.inputs"' EXIT

licences() {
    libraries=$(grep -oE 'node_modules/(@[^/]+/)?[^/"]+/' "$output.inputs" | sort -u)
    echo '/*! The libraries in this file'
    for library in $libraries; do
        printf '\n== %s\n\n' "$(echo "$library" | sed 's|^node_modules/||; s|/$||')"
        cat "$root/$library"LICENSE*
    done
    # These two come compiled into cytoscape-dagre, whose package lacks the notice that they share.
    if grep -q node_modules/cytoscape-dagre/ "$output.inputs"; then
        printf '\n== @dagrejs/dagre and @dagrejs/graphlib\n\n'
        cat "$root/www/studio/dagre.licence"
    fi
    printf '\n*/\n'
}

if [ -x "$esbuild" ]; then
    "$esbuild" "$root/$2" --bundle --minify --format=esm --legal-comments=eof --log-level=warning \
        --outfile="$output.new" --metafile="$output.inputs"
    licences >>"$output.new"
elif [ -f "$prebuilt" ]; then
    cat "$prebuilt" >"$output.new"
else
    cat >"$output.new" <<'END'
const notice = document.createElement("p");
notice.className = "problem";
notice.textContent =
    "This Lamplight was built without its editors. Its host can run `npm ci` and build it again.";
document.querySelector("main").replaceChildren(notice);
END
fi
mv "$output.new" "$output"
