#!/bin/sh
# Makes imported-by-0.1.0.sql: the database of release 0.1.0 after it has imported everything in files/.
# Usage: record.sh PATH_OF_THE_0.1.0_BINARY URL_OF_AN_EMPTY_DATABASE
set -eu
cd "$(dirname "$0")"
binary=$1 database=$2 addr=127.0.0.1:18471
export THOUGHTLINE_JWT_SECRET=a-secret-for-tests-that-is-long-enough
"$binary" serve --addr $addr --database-url "$database" >/dev/null 2>&1 &
server=$!
trap 'kill $server' EXIT
until curl -sf -o /dev/null http://$addr/readyz; do sleep 1; done
"$binary" import --url http://$addr --token "$("$binary" token --user ada)" files/*
# The search index follows in the background.
sleep 3
pg_dump --column-inserts --rows-per-insert=100 --no-owner --no-privileges --no-tablespaces --encoding=UTF8 --dbname "$database" |
	grep -Ev '^(\\(un)?restrict |-- Dumped |SET transaction_timeout)' >imported-by-0.1.0.sql.tmp
mv imported-by-0.1.0.sql.tmp imported-by-0.1.0.sql
