//go:build unix && !linux && !darwin

package sandbox

// readGroup knows nothing: these systems' process tables are not read.
func readGroup(int) groupReading { return groupReading{} }
