package embedded

import (
	"maps"
	"slices"
)

// tunableSettings are written to postgresql.conf when the cluster is created, so an operator can
// edit them or use ALTER SYSTEM.
const tunableSettings = `
# Thoughtline's defaults. Its queries are too short to repay compiling.
jit = off
shared_buffers = 128MB
work_mem = 8MB
maintenance_work_mem = 64MB
effective_cache_size = 1GB
random_page_cost = 1.1
log_checkpoints = off
`

// fixedSettings come last on the command line, where nothing overrides them.
var fixedSettings = []string{
	// The socket is in the cluster's directory. A relative path stays within the length limit of
	// socket paths.
	"listen_addresses=",
	"port=" + port,
	"unix_socket_directories=.",
	"unix_socket_permissions=0700",

	// The log goes to no file, only to stderr, in the form that logWriter reads.
	"logging_collector=off",
	"log_destination=stderr",
	"log_line_prefix=",
	"lc_messages=C",

	// Statements have users' text inlined, and even the message of an ERROR can
	// quote it. The level "log" leaves those out and keeps FATAL and PANIC.
	"log_min_messages=log",
	"log_min_error_statement=panic",
	"log_error_verbosity=terse",
	"log_statement=none",
	"log_min_duration_statement=-1",
	"log_min_duration_sample=-1",
	"log_transaction_sample_rate=0",
}

func settingFlags(extra map[string]string) []string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(extra)) {
		flags = append(flags, "-c", name+"="+extra[name])
	}
	for _, setting := range fixedSettings {
		flags = append(flags, "-c", setting)
	}
	return flags
}
