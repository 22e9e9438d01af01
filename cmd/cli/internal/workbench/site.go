package workbench

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// siteOnly is the files that a static site has beside the page's own.
//
//go:embed site
var siteOnly embed.FS

// siteHead stands in for the server's headers, which a file host does not send. The
// element "engine" tells api.js that there is no server.
const siteHead = `
  <meta http-equiv="Content-Security-Policy" content="` + pagePolicy + `; script-src 'self' 'wasm-unsafe-eval'">
  <meta name="referrer" content="no-referrer">
  <meta name="engine" data-bytes="%d">
  <link rel="stylesheet" href="static/loading.css">`

// siteLoading is shown until the engine starts. From disk no script runs, and it stays as it is.
const siteLoading = `<div id="loading" class="card" role="status">
    <p>Loading the workbench. If this stays, put the folder on a web host: a browser will not run it from disk.</p>
  </div>
  `

// SiteFiles returns a static site by the names of its files. wasm is a program that
// calls ServeWorker, and runtime is Go's wasm_exec.js.
func SiteFiles(wasm, runtime []byte) (map[string][]byte, error) {
	// The page unpacks the engine itself, since not every host compresses. A name
	// in .gz would make some hosts have the browser unpack it first.
	var engine bytes.Buffer
	packer := gzip.NewWriter(&engine)
	_, err := packer.Write(wasm)
	if err := errors.Join(err, packer.Close()); err != nil {
		return nil, err
	}
	files := map[string][]byte{"static/engine.bin": engine.Bytes(), "static/wasm_exec.js": runtime}
	for _, folder := range []embed.FS{static, siteOnly} {
		names, err := fs.Glob(folder, "*/*")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if files["static/"+path.Base(name)], err = folder.ReadFile(name); err != nil {
				return nil, err
			}
		}
	}
	const page, charset = "static/index.html", `<meta charset="utf-8">`
	index := strings.NewReplacer(charset, charset+fmt.Sprintf(siteHead, engine.Len()), "<main", siteLoading+"<main")
	files["index.html"] = []byte(index.Replace(string(files[page])))
	delete(files, page)
	return files, nil
}
