package cli

import "errors"

// serve keeps the server out of the web download.
func (Program) serve([]string) error { return errors.ErrUnsupported }
