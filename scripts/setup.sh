# Sourced by `play`, `test` and CI. `prepare EXTRA` installs the project into .venv, if it is not
# there yet or pyproject.toml has changed, and leaves $bin naming the folder of that environment's
# programs, and $python its Python. Set PYTHON to choose the Python that a new .venv is made from.

prepare() {
    find_programs
    stamp="$root/.venv/installed-${1:-game}"
    if [ -x "$python" ] && cmp -s "$root/pyproject.toml" "$stamp"; then
        return
    fi
    if ! "$python" -m pip --version >/dev/null 2>&1; then
        make_environment
        find_programs
    fi
    echo "Installing into $root/.venv. This happens once." >&2
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check -e ".${1:+[$1]}")
    cp "$root/pyproject.toml" "$stamp"
}

# Windows, where Git Bash runs these scripts, has Scripts in place of bin.
find_programs() {
    bin="$root/.venv/bin"
    if [ -d "$root/.venv/Scripts" ]; then
        bin="$root/.venv/Scripts"
    fi
    python="$bin/python"
}

make_environment() {
    for base in ${PYTHON:-python3 python py python3.14 python3.13 python3.12 python3.11}; do
        if "$base" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$base" -m venv --clear "$root/.venv"
            return
        fi
    done
    echo "Retro Blackjack needs Python 3.11 or later: https://www.python.org/downloads/" >&2
    exit 1
}
