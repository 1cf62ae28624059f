// Package outage tests real clients against a real server while the network, the process and the disk fail.
package outage
