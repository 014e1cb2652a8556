//go:build js

package main

import (
	"errors"
	"strings"
	"syscall/js"

	"amerikaner/internal/offline/phonestore"
)

// indexedDB is static/worker/store.js, as a phonestore.KeyValueStore.
type indexedDB struct{ script js.Value }

func (s indexedDB) Get(keys []string) ([]string, error) {
	wanted := make([]any, len(keys))
	for i, key := range keys {
		wanted[i] = key
	}
	return texts(await(s.script.Call("get", wanted)))
}

func (s indexedDB) List(prefix string) ([]string, error) {
	return texts(await(s.script.Call("list", prefix)))
}

func (s indexedDB) Put(texts map[string]string) error {
	object := map[string]any{}
	for key, text := range texts {
		object[key] = text
	}
	_, err := await(s.script.Call("put", object))
	return err
}

// texts takes the array across in one piece, since each call into JavaScript is slow. JSON has no line breaks of its own.
func texts(array js.Value, err error) ([]string, error) {
	if err != nil {
		return nil, err
	}
	return strings.Split(array.Call("join", "\n").String(), "\n"), nil
}

func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolved := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolved.Release()
	rejected := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = failure(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer rejected.Release()
	promise.Call("then", resolved, rejected)
	<-settled
	return value, err
}

func failure(message string) error {
	if strings.HasPrefix(message, "QuotaExceededError") {
		return phonestore.ErrFull
	}
	return errors.New(message)
}
