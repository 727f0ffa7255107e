#!/bin/sh
# Trunk's first step: makes one style sheet of them all, which compresses better. Later ones override earlier ones.
# The lines that hold only a comment are left out.
set -eu
mkdir -p target
for name in theme widgets drawing cast play held results solid pages rules home lineup people games standings study learning review challenges puzzles; do
    cat "static/styles/$name.css"
done | sed -e '/^ *\/\*[^*]*\*\/$/d' -e '/^$/d' >target/styles.css
