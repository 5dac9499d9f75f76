# Sourced by the scripts beside it: makes .venv and installs the pinned dependencies, once.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

# prepare [EXTRA]: install the project, with an extra such as `test`.
prepare() {
    local extra=${1:-} wanted candidate
    if [ ! -x "$venv/bin/pip" ]; then
        for candidate in python3 python3.14 python3.13 python3.12 python3.11 ""; do
            [ -n "$candidate" ] || { echo "memoledger needs Python 3.11 or newer." >&2; exit 1; }
            "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
        done
        "$candidate" -m venv "$venv" || { echo "On Debian: sudo apt-get install python3-venv" >&2; exit 1; }
    fi
    wanted="$root $(cat "$root/setup.cfg" "$root/constraints.txt" | cksum)"
    if [ "$(cat "$venv/.installed-$extra" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing dependencies into .venv (first time only)..." >&2
        "$venv/bin/pip" install --quiet --disable-pip-version-check -c "$root/constraints.txt" \
            -e "$root${extra:+[$extra]}" >&2
        echo "$wanted" | tee "$venv/.installed-" >"$venv/.installed-$extra"
    fi
}

# need PACKAGE=PATH...: install each Debian package whose program (a name, or a path with wildcards) is missing.
need() {
    local pair missing=() become=()
    for pair in "$@"; do
        command -v "${pair#*=}" >/dev/null || compgen -G "${pair#*=}" >/dev/null || missing+=("${pair%%=*}")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || become=(sudo -n)
    echo "Installing ${missing[*]}..." >&2
    { "${become[@]}" apt-get update -qq &&
        "${become[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } >/dev/null || { echo "Install these first. On Debian: sudo apt-get install ${missing[*]}" >&2; exit 1; }
}
