# shellcheck shell=sh
# Configuring and building from a checkout. For ./bootstrap and .ci/run.

cores=$(getconf _NPROCESSORS_ONLN)

# _build, unless the source tree is itself configured, which rules out building anywhere else.
# shellcheck disable=SC2034 # for those who read this file in
if [ -f config.status ]; then build=.; else build=_build; fi

# configure_in FOLDER [OPTION...]: does nothing the second time, as make keeps it up to date.
configure_in() (
    top=$PWD
    [ -f configure ] || autoreconf --install
    mkdir -p "$1"
    cd "$1" || exit
    shift
    # By a relative path, since make cannot cope with a space in it.
    [ -f Makefile ] || "$(realpath --relative-to=. "$top")/configure" --quiet "$@"
)

# make_in FOLDER [TARGET...]
make_in() {
    make --no-print-directory -j"$cores" -C "$@"
}

# test_in FOLDER [TESTS=...]: runs every test. One that lacks a program fails, rather than being skipped.
test_in() {
    # The folder may have been configured before Check or libpq was installed.
    if grep -qE '^(CHECK|LIBPQ)_LIBS = *$' "$1/Makefile"; then
        (cd "$1" && ./config.status --quiet --recheck && ./config.status --quiet)
    fi
    # Many tests mostly wait for a server or a browser, so one more runs at once than there are cores.
    make_in "$1" && LAMPLIGHT_NO_SKIP=1 VERBOSE=1 make_in "$@" -j$((cores + 1)) ALWAYS= check
}
