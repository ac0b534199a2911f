package postgres

import (
	"net"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// attemptsOf lists the attempts to connect that pgx makes, in order. A host has two if TLS is optional.
func attemptsOf(config *pgx.ConnConfig) []*pgconn.FallbackConfig {
	return append([]*pgconn.FallbackConfig{{Host: config.Host, Port: config.Port, TLSConfig: config.TLSConfig}}, config.Fallbacks...)
}

func setAttempts(config *pgx.ConnConfig, attempts []*pgconn.FallbackConfig) {
	config.Host, config.Port, config.TLSConfig, config.Fallbacks = attempts[0].Host, attempts[0].Port, attempts[0].TLSConfig, attempts[1:]
}

func hostName(host string, port uint16) string {
	return net.JoinHostPort(host, strconv.Itoa(int(port)))
}

// splitHosts returns a config for each host that a URL names.
func splitHosts(config *pgx.ConnConfig) (hosts []*pgx.ConnConfig) {
	for _, attempt := range attemptsOf(config) {
		if last := len(hosts) - 1; last >= 0 && hosts[last].Host == attempt.Host && hosts[last].Port == attempt.Port {
			hosts[last].Fallbacks = append(hosts[last].Fallbacks, attempt)
			continue
		}
		host := config.Copy()
		setAttempts(host, []*pgconn.FallbackConfig{attempt})
		hosts = append(hosts, host)
	}
	return hosts
}

func describeHosts(config *pgx.ConnConfig) string {
	var names []string
	for _, host := range splitHosts(config) {
		names = append(names, hostName(host.Host, host.Port))
	}
	return strings.Join(names, " or ")
}
