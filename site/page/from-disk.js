// Browsers run no modules or workers from a file on disk. This is not a module, so it can say so.

if (location.protocol === "file:") {
  document.body.style.padding = "24px";
  document.body.textContent =
    'This page needs a web server. Run "python3 -m http.server" in its folder, and open http://localhost:8000/.';
}
