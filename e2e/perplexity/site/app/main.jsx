import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { route, stopAnswer } from './actions';
import { Composer } from './composer';
import { Library, Sidebar } from './history';
import { LoginModal } from './overlays';
import { state, useStore } from './store';
import { Thread } from './thread';

function App() {
  const { view, thread, visit, options } = useStore();
  const title = thread?.title ?? 'Perplexity';
  useEffect(() => {
    document.title = title;
    document.documentElement.lang = options.language === 'zh' ? 'zh-CN' : 'en-US';
  }, [title, options.language]);
  return (
    <>
      <Sidebar />
      <main key={visit}>
        {view === 'home' && (
          <div className="home">
            <div className="logo">perplexity</div>
            <Composer />
          </div>
        )}
        {thread && <Thread />}
        {view === 'library' && <Library />}
        {view === 'missing' && <div className="home">This thread does not exist.</div>}
      </main>
      <LoginModal />
    </>
  );
}

addEventListener('popstate', route);
addEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && state.thread?.turns.at(-1).stop) {
    stopAnswer();
  }
});
route();
createRoot(document.getElementById('root')).render(<App />);
