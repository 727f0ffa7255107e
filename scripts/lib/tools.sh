# shellcheck shell=sh
# Installs what the scripts need, inside the checkout. Sourced from its top folder.
# HJORNE_TOOLS moves the cargo-built tools elsewhere, to share them between checkouts.

OLDEST_NODE=20
TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = { version = "=\([0-9.]*\)".*/\1/p' Cargo.toml)
# Cargo rewrites the manifest of a packaged crate, and keeps the original beside it.
[ -n "$BINDGEN_VERSION" ] || BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = { version = "=\([0-9.]*\)".*/\1/p' Cargo.toml.orig)
TOOLS=${HJORNE_TOOLS:-$PWD/.tools}
PATH=$TOOLS/bin:$PWD/node_modules/.bin:$PATH
# Trunk takes only "true" or "false" here.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -c 1-64; }

# Usage: need_crate COMMAND VERSION CRATE [FLAG...]
need_crate() {
    [ "$("$1" --version 2>/dev/null)" = "$1 $2" ] && return
    say "Building $1 $2 into $TOOLS (once; it takes a few minutes)"
    version=$2
    shift 2
    # Barely optimised: they are built once, and run for a second or two.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=256 \
        cargo install --root "$TOOLS" --force --version "$version" "$@"
}

need_node_modules() {
    cmp -s package-lock.json node_modules/.installed-from && return
    say "Installing the npm packages (the typeface, wasm-opt, Playwright, the linters)"
    npm ci --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed-from
}

# Stops at once if Rust is older than Cargo.toml's rust-version, or Node is too old, and not after minutes of building.
need_rust_and_node() {
    oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has cargo || fail "Rust $oldest or later is needed: https://rustup.rs"
    found=$(rustc --version | cut -d ' ' -f 2)
    [ "$(echo "$found" | cut -d . -f 2)" -ge "$(echo "$oldest" | cut -d . -f 2)" ] ||
        fail "Rust $oldest or later is needed, and this is $found. With rustup, run: rustup update"
    { has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge $OLDEST_NODE ]; } ||
        fail "Node.js $OLDEST_NODE or later is needed: https://nodejs.org"
}

need_build_tools() {
    need_rust_and_node
    if [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; then
        say "Adding Rust's WebAssembly target"
        rustup target add wasm32-unknown-unknown
    fi
    need_node_modules
    # Its lock file names a version that not every registry mirror has. Unlocked, cargo is told to pick dependencies
    # that suit this Rust, so that their newest releases do not raise the version that is needed.
    export CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback
    need_crate wasm-bindgen "$BINDGEN_VERSION" wasm-bindgen-cli --bin wasm-bindgen
    need_crate trunk "$TRUNK_VERSION" trunk --locked
}

target_folder() {
    cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

# Only where that needs no password.
apt_install() {
    [ "$(id -u)" = 0 ] && has apt-get || return 1
    say "Installing $* with apt"
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

# The tests take CHROMIUM if it is set, and else Playwright's own. Most take the headless shell, where there is one.
need_chromium() {
    if [ -z "${CHROMIUM:-}" ] && has chromium-headless-shell; then
        CHROMIUM_SHELL=$(command -v chromium-headless-shell)
        export CHROMIUM_SHELL
    fi
    for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome; do
        if has "$name"; then
            CHROMIUM=$(command -v "$name")
            export CHROMIUM
            return
        fi
    done
    say "Found no Chromium on PATH; asking Playwright for its own"
    playwright install chromium && return
    apt_install chromium || fail "Install Chromium or Chrome, and put it on PATH or name it in CHROMIUM."
    need_chromium
}
