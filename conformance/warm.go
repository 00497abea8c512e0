package conformance

// Warm exercises the Java compiler in the background, so that the next
// submission compiles quickly. It gives way as soon as one comes.
func (e *Examiner) Warm() {
	if e.java != nil {
		e.java.compiler.Warm()
	}
}
