package cli

import "errors"

// serve keeps the server out of the web download.
func (Program) serve([]string) error { return errors.ErrUnsupported }

func (Program) backupServer([]string) error { return errors.ErrUnsupported }
func (Program) moveServer([]string) error   { return errors.ErrUnsupported }
