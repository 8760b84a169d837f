#!/usr/bin/env bash
# Compares the solvers' instruction counts at a revision, or at benches/baseline, with the working
# tree's. valgrind hides AVX-512, so the tower runs on AVX2.
# Exits 1 if one rose by more than 5%, and 2 if the comparison could not be made. It also exits 1
# if one is more than 2% under benches/baseline, since that gain could later be lost unnoticed.
set -euo pipefail
cd "$(dirname "$0")/.."

LIMIT_PERCENT=5
SLACK_PERCENT=2
# A case of testdata, and the function whose work is counted if that is not main. A solver has a row
# of its own wherever reading and printing are over a hundredth of main.
CASES=(
    mines/max-planted
    "mines/max-planted tally_core::mines::count"
    dice/max-some-pairs
    "dice/max-some-pairs tally_core::dice::count"
    tower/width-21-b-115
    tower/width-36-b-333
    tower/width-38-b-170
    tower/width-44-b-44
    "tower/width-44-b-44 tally_core::tower::count"
)

fail() {
    echo "error: $*" >&2
    exit 2
}

revision=${1:-$(<benches/baseline)}
command -v valgrind >/dev/null || fail "valgrind is missing; install the package of that name"
base=$(git rev-parse --quiet --verify "$revision^{commit}") ||
    fail "there is no revision '$revision'; check the name, or run 'git fetch --unshallow'"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/source"
git archive "$base" | tar -x -C "$scratch/source"

# A user's cargo settings reach these builds too. Flags such as -Ctarget-cpu=native give code that
# valgrind cannot run, and stripping or LTO takes away the functions that are counted.
export CARGO_ENCODED_RUSTFLAGS= CARGO_PROFILE_RELEASE_STRIP=false CARGO_PROFILE_RELEASE_LTO=false
host=$(rustc --print host-tuple)

# build SOURCE SIDE
# In a build-dir that both sides shared, cargo would take the first one's build for the second's.
build() {
    CARGO_BUILD_BUILD_DIR=$scratch/$2 cargo build --quiet --release --locked --manifest-path "$1/Cargo.toml" \
        --target "$host" --target-dir "$scratch/$2" -p tally-mines -p tally-tower -p tally-dice ||
        fail "the $2 side does not build; name a revision that has the three solvers"
}

# instructions SIDE CASE [FUNCTION]
# Counts inside one function: a process's start-up is many times the work of dice, and reading is
# many times that of mines.
instructions() {
    local problem=${2%/*} profile=$scratch/profile count
    local function=${3:-$problem::main}
    valgrind --quiet --tool=callgrind --toggle-collect="$function" \
        --callgrind-out-file="$profile" "$scratch/$1/$host/release/$problem" <"testdata/$2.in" >"$scratch/answer" ||
        fail "the $1 side could not be run, or crashed, on testdata/$2.in (exit status $?)"
    cmp -s "$scratch/answer" "testdata/$2.out" || fail "the $1 side does not answer testdata/$2.in correctly"
    count=$(awk '$1 == "totals:" { print $2 }' "$profile")
    ((count > 0)) || fail "valgrind did not find $function; it must not be stripped or inlined"
    echo "$count"
}

build "$scratch/source" base
build . work

status=0
printf '%-44s %13s %13s %8s\n' instructions "${base:0:10}" "working tree" change
for case in "${CASES[@]}"; do
    read -r input function <<<"$case"
    before=$(instructions base "$input" "$function")
    after=$(instructions work "$input" "$function")
    verdict=
    if ((after * 100 > before * (100 + LIMIT_PERCENT))); then
        verdict="  over $LIMIT_PERCENT%"
        status=1
    elif [[ -z ${1:-} ]] && ((after * 100 < before * (100 - SLACK_PERCENT))); then
        verdict="  a gain that the baseline lacks"
        status=1
    fi
    change=$(awk "BEGIN { printf \"%+.1f%%\", 100 * $after / $before - 100 }")
    printf '%-44s %13d %13d %8s%s\n' "$case" "$before" "$after" "$change" "$verdict"
done
if ((status != 0)) && [[ -z ${1:-} ]]; then
    echo "To accept these counts, commit your change, run 'git rev-parse HEAD >benches/baseline'," \
        "and commit that too." >&2
fi
exit "$status"
