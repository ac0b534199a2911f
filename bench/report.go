package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

func printHeading(title, postgres string) {
	fmt.Printf("### %s\n\n%s, %d cores, %.0f GiB, %s/%s; Postgres %s, fsync on.\n\n",
		title, processor(), runtime.NumCPU(), memoryBytes()/(1<<30), runtime.GOOS, runtime.GOARCH, postgres)
}

// table is a Markdown table: a header, then rows of a name and figures.
type table [][]string

func (t *table) add(cells ...string) { *t = append(*t, cells) }

func (t table) print() {
	for i, row := range t {
		fmt.Printf("| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Printf("|---|%s\n", strings.Repeat("--:|", len(row)-1))
		}
	}
	fmt.Println()
}

func verdict(met bool) string {
	if met {
		return "yes"
	}
	return "**no**"
}

func processor() string {
	name := findInFile("/proc/cpuinfo", `model name\s*: (.+)`)
	if runtime.GOOS == "darwin" {
		name = sysctl("machdep.cpu.brand_string")
	}
	if name == "" {
		return "Unknown processor"
	}
	return name
}

// memoryBytes returns the machine's memory, or 0 if the system does not report it.
func memoryBytes() float64 {
	if runtime.GOOS == "darwin" {
		bytes, _ := strconv.ParseFloat(sysctl("hw.memsize"), 64)
		return bytes
	}
	kibibytes, _ := strconv.ParseFloat(findInFile("/proc/meminfo", `MemTotal:\s*(\d+)`), 64)
	return kibibytes * 1024
}

func findInFile(path, pattern string) string {
	content, _ := os.ReadFile(path)
	if match := regexp.MustCompile(pattern).FindSubmatch(content); match != nil {
		return string(match[1])
	}
	return ""
}

func sysctl(name string) string {
	value, _ := exec.Command("sysctl", "-n", name).Output()
	return strings.TrimSpace(string(value))
}
