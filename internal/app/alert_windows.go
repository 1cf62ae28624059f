package app

import "golang.org/x/sys/windows"

// alert shows a message box, unless there is a console for the message.
func alert(message string) {
	if console, err := windows.GetStdHandle(windows.STD_ERROR_HANDLE); err != nil || console == 0 {
		text, _ := windows.UTF16PtrFromString(message)
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Pyramids"), windows.MB_OK|windows.MB_ICONERROR)
	}
}
