#!/bin/sh
set -e
cd /autograder
command -v jq || apt-get install -y jq
if grep -q -e --build source/flags; then
    command -v c++ || apt-get install -y build-essential
fi
install source/nqueens /usr/local/bin/
# A binary that cannot run here then fails the image's build, and not the first student.
nqueens run G00001234 --sizes 4..10 --rng glibc | nqueens verify - --id G00001234 --sizes 4..10
