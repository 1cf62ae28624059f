package main

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
)

// sealPlist lists the resources twice, for old systems and new. Its rules are codesign's own for an app.
const sealPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>files</key>
	<dict>
%s	</dict>
	<key>files2</key>
	<dict>
%s	</dict>
	<key>rules</key>
	<dict>
		<key>^Resources/</key><true/>
		<key>^Resources/.*\.lproj/</key><dict><key>optional</key><true/><key>weight</key><real>1000</real></dict>
		<key>^Resources/.*\.lproj/locversion.plist$</key><dict><key>omit</key><true/><key>weight</key><real>1100</real></dict>
		<key>^Resources/Base\.lproj/</key><dict><key>weight</key><real>1010</real></dict>
		<key>^version.plist$</key><true/>
	</dict>
	<key>rules2</key>
	<dict>
		<key>.*\.dSYM($|/)</key><dict><key>weight</key><real>11</real></dict>
		<key>^(.*/)?\.DS_Store$</key><dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
		<key>^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
		<key>^.*</key><true/>
		<key>^Info\.plist$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^PkgInfo$</key><dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
		<key>^Resources/</key><dict><key>weight</key><real>20</real></dict>
		<key>^Resources/.*\.lproj/</key><dict><key>optional</key><true/><key>weight</key><real>1000</real></dict>
		<key>^Resources/.*\.lproj/locversion.plist$</key><dict><key>omit</key><true/><key>weight</key><real>1100</real></dict>
		<key>^Resources/Base\.lproj/</key><dict><key>weight</key><real>1010</real></dict>
		<key>^[^/]+$</key><dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
		<key>^embedded\.provisionprofile$</key><dict><key>weight</key><real>20</real></dict>
		<key>^version\.plist$</key><dict><key>weight</key><real>20</real></dict>
	</dict>
</dict>
</plist>
`

// resourceSeal is a bundle's CodeResources file. Without one, Apple silicon calls a downloaded app damaged.
// Neither go-macho nor quill writes it: they sign a program, not a bundle.
func resourceSeal(resources []file) []byte {
	var old, current []byte
	encode := base64.StdEncoding.EncodeToString
	for _, f := range resources {
		short := sha1.Sum(f.data)
		long := sha256.Sum256(f.data)
		old = fmt.Appendf(old, "\t\t<key>%s</key><data>%s</data>\n", f.name, encode(short[:]))
		current = fmt.Appendf(current, "\t\t<key>%s</key><dict><key>hash2</key><data>%s</data></dict>\n", f.name, encode(long[:]))
	}
	return fmt.Appendf(nil, sealPlist, old, current)
}
