# Sourced by the scripts beside it: makes .venv and installs the pinned dependencies, once.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

# has_wheels PYTHON: whether every pinned dependency comes ready-built for it.
has_wheels() {
    "$1" -c 'import sys, sysconfig
usual_build = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
sys.exit(not (usual_build and (3, 11) <= sys.version_info[:2] <= (3, 14)))' 2>/dev/null
}

is_new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

# choose_python: print the name of a Python that has wheels, or else of one that can compile the rest.
choose_python() {
    local suits candidate
    for suits in has_wheels is_new_enough; do
        for candidate in python3 python3.14 python3.13 python3.12 python3.11 python3.15; do
            if "$suits" "$candidate"; then
                echo "$candidate"
                return
            fi
        done
    done
    echo "memoledger needs Python 3.11 to 3.14. Install one of them, and run this again." >&2
    return 1
}

requirements_stamp() {
    echo "$root $(cat "$root/setup.cfg" "$root/constraints.txt" | cksum)"
}

with_pip() {
    "$venv/bin/pip" install --quiet --disable-pip-version-check -c "$root/constraints.txt" "$@"
}

# with_uv: four times as quick, and it compiles no module before it is imported. Of pip's settings it gets only the
# index, so pip takes over where that is not enough.
with_uv() (
    index=${PIP_INDEX_URL:-$("$venv/bin/pip" config get global.index-url 2>/dev/null || true)}
    [ -z "$index" ] || export UV_DEFAULT_INDEX=$index
    { with_pip uv && "$venv/bin/uv" pip install --quiet --system-certs --python "$venv/bin/python" \
        --constraints - "$@" <"$root/constraints.txt"; } || with_pip --no-compile "$@"
)

# prepare [EXTRA [with_uv]]: install the project, with an extra such as `test`.
prepare() {
    local extra=${1:-} install=${2:-with_pip} wanted python
    if [ ! -x "$venv/bin/pip" ] || [ ! -x "$venv/bin/python" ]; then
        python=$(choose_python) || exit 1
        # An upgrade of the system can take away the Python that .venv was made from. What is left is of no use.
        [ -x "$venv/bin/python" ] || rm -rf "$venv"
        "$python" -m venv "$venv" || { echo "On Debian: sudo apt-get install python3-venv" >&2; exit 1; }
    fi
    wanted=$(requirements_stamp)
    if [ "$(cat "$venv/.installed-$extra" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing dependencies into .venv (first time only)..." >&2
        has_wheels "$venv/bin/python" || echo "Some have no wheel for this Python, so pip needs C, C++ and Rust" \
            "compilers. To do without: install Python 3.11 to 3.14, delete .venv, and run this again." >&2
        "$install" -e "$root${extra:+[$extra]}" >&2
        echo "$wanted" | tee "$venv/.installed-" >"$venv/.installed-$extra"
    fi
}

# try_meaning: add the extra `meaning` where it has wheels. It is tried once for each set of requirements.
try_meaning() {
    local wanted
    wanted=$(requirements_stamp)
    if ! grep -qsxF "$wanted" "$venv/.tried-meaning" "$venv/.installed-test"; then
        echo "Installing the runtime for search by meaning (first time only)..." >&2
        with_pip --only-binary :all: -e "${root}[meaning]" >"$venv/meaning.log" 2>&1 ||
            echo "That failed, so search finds by words only. The cause is in .venv/meaning.log." \
                "To try again, delete .venv/.tried-meaning." >&2
        echo "$wanted" >"$venv/.tried-meaning"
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
