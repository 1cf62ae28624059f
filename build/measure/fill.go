package main

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"pyramids/internal/local"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// fillFolder stores what a great deal of play would leave behind.
func fillFolder(folder store.Folder) error {
	saves := store.Open(folder, time.Now)
	for deal := range rules.Deal(500) {
		game := solitaire.NewGame(deal+1, solitaire.DefaultOptions())
		ref := local.Start(saves, game)
		for range 20 {
			if err := ref.Submit(game.Now().Moves()[0]); err != nil {
				return err
			}
		}
	}
	err := cmp.Or(saves.Flush(), os.MkdirAll(folder.Path("results"), 0o700))
	for id := 0; id < 10_000 && err == nil; id++ {
		const result = `{"format":1,"id":"%d","time":"2026-03-14T09:49:00Z","solitaire":{"win":"all","redeals":3,"won":true,"seconds":200,"moves":80}}`
		err = os.WriteFile(folder.Path(fmt.Sprintf("results/%d.json", id)), fmt.Appendf(nil, result, id), 0o600)
	}
	return err
}
