#!/bin/sh
# Double-click this on macOS, or run it as a program on Linux, to open the studio.
here=$(dirname "$0")

# A Linux file manager gives no window, and the studio needs one to be stopped from.
if [ ! -t 0 ] && [ ! -t 1 ] && [ $# = 0 ] && [ -n "${DISPLAY-}${WAYLAND_DISPLAY-}" ] && [ -z "${ROUNDSMITH_HAS_WINDOW-}" ]; then
    export ROUNDSMITH_HAS_WINDOW=1
    for terminal in "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        # shellcheck disable=SC2086
        command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$0"
    done
fi

fail() {
    [ -t 0 ] && printf 'Press Enter to close. ' && read -r _
    exit 1
}

if [ ! -f "$here/scripts/launch.py" ]; then
    echo "Keep this file in Roundsmith's folder, with the files that came with it."
    fail
fi

for python in python3.13 python3.12 python3.11 python3.14 python3 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        "$python" "$here/scripts/launch.py" "$@" || fail
        exit
    fi
done
echo "Roundsmith needs Python 3.11 or later."
echo "On a Mac, install it from https://www.python.org/downloads/"
echo "On Linux, install the packages python3 and python3-venv."
echo "Then start Roundsmith again."
fail
