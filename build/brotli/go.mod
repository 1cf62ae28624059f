module pyramids/build/brotli

go 1.26.0

require github.com/andybalholm/brotli v1.3.0
