#!/bin/sh
# Cuts the Cyrillic letters out of CMU 0.7.0. It needs Debian's fonts-cmu and python3-fonttools.
# Only the copyright and licence notices are kept of the names, as the licence reserves the family's name.
set -eu
cd "$(dirname "$0")"
subset() {
	/usr/bin/python3 -m fontTools.subset "/usr/share/fonts/truetype/cmu/$1.ttf" --output-file="$2.ttf" \
		--unicodes=0400-045F,0490-04FF --layout-features=kern --no-hinting --name-IDs=0,13,14 --drop-tables+=FFTM
}
subset cmunss body
subset cmunsx bold
subset cmunbx title
zcat /usr/share/doc/fonts-cmu/OFL.txt.gz >OFL.txt
