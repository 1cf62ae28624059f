package bot

// calibrated corrects the mean of some playouts.
func calibrated(mean, _ int) int { return mean }
