package app

func addToLog(entry []byte) error {
	log, _ := backend().Read(logName)
	return backend().Write(logName, newest(append(log, entry...)))
}
