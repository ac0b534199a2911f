#!/bin/sh
# Makes the files *-0.1.0.*: a database that release 0.1.0 has indexed, and its hits and cursors for some queries.
# Usage: record.sh PATH_OF_THE_0.1.0_BINARY URL_OF_AN_EMPTY_DATABASE
set -eu
cd "$(dirname "$0")"
binary=$1 database=$2 addr=127.0.0.1:18472 chat=$(mktemp)
export THOUGHTLINE_JWT_SECRET=a-secret-for-tests-that-is-long-enough
"$binary" serve --addr $addr --database-url "$database" >/dev/null 2>&1 &
server=$!
trap 'kill $server; rm "$chat"' EXIT
until curl -sf -o /dev/null http://$addr/readyz; do sleep 1; done
token=$("$binary" token --user ada)
call() {
	jq -n --arg query "$1" --arg text "${2-}" '{$query, variables: {$text}}' |
		curl -sf http://$addr/graphql -H "Authorization: Bearer $token" -H 'Content-Type: application/json' -d @-
}

# Each chat gets a segment of its own, so that a common word has more than one window. One message in each
# repeats a word so often that it is indexed without positions.
for seed in 1 2 3; do
	awk -v seed=$seed 'BEGIN {
		srand(seed); count = split("the of to tide tides tidal harbour rope ropes pullRope C++ 1,250 数据库 猫 café", words)
		printf "{\"messages\": ["
		for (m = 0; m < 140; m++) {
			printf "%s{\"role\": \"%s\", \"content\": \"boat", m ? "," : "", m % 2 ? "assistant" : "user"
			for (w = m == 70 ? 2000 : rand() * 12; w > 0; w--) printf " %s", words[1 + int(rand() ^ 2 * count)]
			printf "\"}"
		}
		print "]}"
	}' >"$chat"
	"$binary" import --url http://$addr --token "$token" "$chat"
	sleep 2
	psql -qc 'UPDATE search_segments SET documents = 8192' "$database"
done
call 'mutation { createConversation(input: {}) { id } }' >/dev/null
sleep 2

for text in boat tid 'the t' 'rope harbour' '"of the"' '"the of to' 数据 '猫 cafe' c; do
	call 'query($text: String!) { search(query: $text, first: 1000) { edges { cursor } } }' "$text" |
		jq --arg text "$text" '{($text): [.data.search.edges[].cursor]}'
done | jq -s add | gzip -9n >cursors-0.1.0.json.gz
pg_dump --column-inserts --rows-per-insert=100 --no-owner --no-privileges --no-tablespaces --encoding=UTF8 --dbname "$database" |
	grep -Ev '^(\\(un)?restrict |-- Dumped |SET transaction_timeout)' | gzip -9n >database-0.1.0.sql.gz
