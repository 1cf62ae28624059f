// Package app runs the stage in a real window or a web page.
//
// X11 with no compositor forgets a covered window, so a sleeping game repaints when it is uncovered, and one that is awake
// within two seconds.
//
// While the stage rests, a window has the engine wait, and a page holds the engine's frames back (build/web/rest.js).
// Whatever comes from elsewhere than the player must call ring, as post does.
//
// A web page takes its input and size from the page, and not from the engine. A key is named by the letter on it, or by its
// position if the layout is not Latin. Full screen takes the whole page, to include the text field and the live region. The
// page also:
//   - falls silent and saves the clock when it is hidden, and resumes interrupted sound at the next tap or key;
//   - closes one screen for Back, and leaves the site only from the menu;
//   - keeps a link in the address until its game is saved or closed, so that a reload shows it again;
//   - asks for persistent storage once there is something to lose. If that is refused, it offers a backup on a visit at
//     least 12 hours later, and then at most every 30 days (pyramids/reminder.txt has the date);
//   - takes Reduced motion from the system, while no settings are stored;
//   - offers Restore if it is installed and empty, since an iPhone keeps its saves apart from Safari's;
//   - shows a dialog for the text if the clipboard is refused, and plays on without any other feature that is denied;
//   - in a frame, adds nothing to the history, shares bare codes, and offers a backup early, as Safari clears a frame's
//     data.
package app
