const frame = document.createElement('iframe');
frame.src = chrome.runtime.getURL('menu.html');
frame.style = 'position:fixed;right:0;bottom:0;width:40px;height:20px;border:0';

function insertFrame() {
  if (!frame.isConnected) {
    document.documentElement.append(frame);
  }
}

addEventListener('other-extension', insertFrame);
addEventListener('focusin', ({ target }) => target.matches('[data-autofill]') && insertFrame());
