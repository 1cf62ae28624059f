package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// TitleAspect is the logo's height over its width.
const TitleAspect = 0.34

// Title is the logo.
func Title(width int) *image.RGBA { return iconDisc(width, int(float64(width)*TitleAspect), Gold) }

// AppIcon is the application's icon.
func AppIcon(size int) *image.RGBA { return iconDisc(size, size, Gold) }

// Eye is the Curse.
func Eye(width int) *image.RGBA { return iconDisc(width, width, Violet) }

// Medallion is the winner's medal.
func Medallion(width int) *image.RGBA { return iconDisc(width, width, Lapis) }

func iconDisc(w, h int, colour paint.Colour) *image.RGBA {
	c := paint.New(w, h, 1)
	c.Fill(paint.Ellipse(float64(w)/2, float64(h)/2, float64(w)/2, float64(h)/2), colour)
	return c.Image
}
