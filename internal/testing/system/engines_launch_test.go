//go:build linux

package system

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// webEngine is a browser, and how to start it with an empty profile so that it reaches only the test's server.
type webEngine struct {
	name     string
	programs func() []string
	args     func(t *testing.T, profile string, server *url.URL) []string
}

var webEngines = []webEngine{
	{"Chromium", func() []string { return chromiums }, chromiumArgs},
	{"Firefox", func() []string { return []string{"firefox-esr", "firefox"} }, firefoxArgs},
	{"WebKit", miniBrowsers, webKitArgs},
}

func chromiumArgs(_ *testing.T, profile string, _ *url.URL) []string {
	args := []string{
		"--user-data-dir=" + profile, "--no-first-run", "--no-default-browser-check", "--password-store=basic", "--start-maximized", //nolint:misspell // its spelling
		"--test-type", // no bar of warnings about the other flags
		"--use-gl=angle", "--use-angle=gl", "--ignore-gpu-blocklist", "--disable-gpu-compositing", "--disable-gpu-rasterization",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--disable-breakpad",
		"--disable-extensions", "--disable-features=" + unusedFeatures, "--log-level=3",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	return args
}

// firefoxArgs makes the test's server the proxy, which refuses whatever no preference has turned off.
func firefoxArgs(t *testing.T, profile string, server *url.URL) []string {
	var prefs strings.Builder
	set := func(value any, names ...string) {
		for _, name := range names {
			fmt.Fprintf(&prefs, "user_pref(%q, %v);\n", name, value)
		}
	}
	set(1, "network.proxy.type")
	set(`"127.0.0.1"`, "network.proxy.http", "network.proxy.ssl")
	set(server.Port(), "network.proxy.http_port", "network.proxy.ssl_port")
	set(5, "network.trr.mode")
	set(`"ignore"`, "browser.startup.homepage_override.mstone")
	set(`"0 0"`, "full-screen-api.transition-duration.enter", "full-screen-api.transition-duration.leave")
	set(0, "full-screen-api.warning.timeout")
	set(true, "dom.storageManager.prompt.testing", "dom.storageManager.prompt.testing.allow") // or it asks the player, over the table
	set(true, "network.dns.disabled", "webgl.force-enabled", "termsofuse.bypassNotification",
		"datareporting.policy.dataSubmissionPolicyBypassNotification")
	set(false, "network.proxy.failover_direct", "network.proxy.allow_bypass", "network.captive-portal-service.enabled",
		"network.connectivity-service.enabled", "app.update.auto", "app.normandy.enabled", "extensions.update.enabled",
		"extensions.getAddons.cache.enabled", "extensions.systemAddon.update.enabled", "media.gmp-manager.updateEnabled",
		"datareporting.policy.dataSubmissionEnabled", "datareporting.healthreport.uploadEnabled", "toolkit.telemetry.enabled",
		"browser.safebrowsing.malware.enabled", "browser.safebrowsing.phishing.enabled", "browser.region.update.enabled",
		"browser.search.suggest.enabled", "browser.newtabpage.enabled", "browser.newtab.preload", "dom.push.connection.enabled",
		"browser.shell.checkDefaultBrowser", "browser.aboutwelcome.enabled", "browser.preonboarding.enabled", "dom.ipc.processPrelaunch.enabled")
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs.String()), 0o600))
	return []string{"--no-remote", "--profile", profile}
}

// miniBrowsers finds WebKitGTK's own browser, which is not on the path.
func miniBrowsers() []string {
	found, _ := filepath.Glob("/usr/lib*/*/webkit2gtk-4.*/MiniBrowser")
	return append([]string{"MiniBrowser"}, found...)
}

func webKitArgs(_ *testing.T, _ string, server *url.URL) []string {
	return []string{"--proxy=http://" + server.Host, "--ignore-host=127.0.0.1", "--enable-dns-prefetching=false"}
}
