#!/usr/bin/env bash
# Walks through a waitlist in a server of its own. Usage: demo.sh SERVER MODULE
set -euo pipefail
fail() { echo "$1" >&2 && exit 1; }
server=$(command -v "$1") || fail "There is no server $1."
server=$(realpath --no-symlinks "$server")
client=${server%server}cli
[ -x "$client" ] || fail "There is no client $client beside the server."
module=$(realpath "$2")

# A socket's path must be short, so this one is relative.
mkdir -p build
folder=$(mktemp -d build/demo-server.XXXXXX)
cd "$folder"
"$server" --port 0 --unixsocket socket --save '' --loadmodule "$module" >log 2>&1 &
pid=$!
trap 'kill $pid 2>/dev/null && wait $pid; cd ../.. && rm -r "$folder"' EXIT
until "$client" -s socket PING >/dev/null 2>&1; do
  kill -0 $pid 2>/dev/null || fail "$(cat log)"
  sleep 0.05
done

# Says what a step is for, runs it, and holds it to the reply that is expected.
step() {
  local purpose=$1 expected=$2 reply
  shift 2
  reply=$("$client" -s socket --raw "$@" | paste -s -d ' ')
  printf '# %s\n> %s\n%s\n\n' "$purpose" "$*" "$reply"
  [ "$reply" = "$expected" ] || fail "The reply should be: $expected"
}

step "Three couples join the waitlist." 3 RR.ADD waitlist LAST WEIGHT 2 MEMBERS ann bob cy
step "So does a party of six." 1 RR.ADD waitlist LAST WEIGHT 6 MEMBERS dee
step "Joining twice changes nothing." 0 RR.ADD waitlist LAST MEMBERS bob
step "How many parties are ahead of dee?" 3 RR.RANK waitlist dee
step "Dee had booked, and goes before bob. The reply is the old rank." 3 \
  RR.MOVE waitlist dee BEFORE bob
step "The list, with the size of each party." "ann 2 dee 6 bob 2 cy 2" \
  RR.RANGE waitlist 0 -1 WITHWEIGHTS
step "How many people are ahead of cy?" 10 RR.AHEAD waitlist cy
step "Bob gives up." 1 RR.REM waitlist bob
step "A table is free." ann RR.TRANSFER waitlist seated FIRST LAST
step "Who still waits?" "dee cy" RR.RANGE waitlist 0 -1
echo "All replies are right. The module is $2."
