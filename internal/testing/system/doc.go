// Package system tests the built game from outside: in a real window under Xvfb, in real browsers, and as a package.
// It is a module of its own, so that the game's own tests need only Go and its go.mod no browser driver.
//
// A browser test plays a second copy of the game in its own process, and repeats each input in the browser once the page's
// live region has said what the copy said. So the shipped game needs no hooks. Each browser has an empty profile, reaches
// only loopback, and has its clock at 14 March 2030.
//
// TestEngines runs Chromium, Firefox and WebKitGTK in real windows with real input, so that a browser grants only what it
// would grant a player. The other browser tests drive headless Chromium, for what needs emulation. In the test of a game
// online the server shuffles in secret, so the deal differs each time, and a failure logs the record. TestGameNight runs
// itself again under unshare, which needs root or unprivileged user namespaces.
//
// The tests in pixels compare each scene with pictures that leave out its labels and its sprites, and fail if one makes no
// difference. They do not check toasts, bubbles, flames, particles, unnamed sprites under 8 points wide, or anything under
// 25% opaque or 70% hidden.
//
// Some things only stand in for a real Mac or phone:
//   - WebKitGTK for Safari's drawing, clipboard and full screen. It takes F to leave full screen, even in a text field.
//   - Chromium's emulation for fingers, a changed pixel ratio, Cmd shortcuts, an input method's Enter, and a page on the
//     home screen.
//   - A suspended audio context for an iPhone's interruption, and blocked or full storage for Safari's deleting of saves.
//   - The live region's words for VoiceOver, and a simulated pad for a real one.
//
// The scale of a Mac's trackpad is taken from the engine's source, and has not been tried.
package system
