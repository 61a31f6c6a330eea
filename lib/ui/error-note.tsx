import { CircleAlert } from 'lucide-preact';

export function ErrorNote({ message, id }: { message: string | undefined; id?: string }) {
  if (!message) {
    return null;
  }
  return (
    <p class="error-note" role="alert" id={id}>
      <CircleAlert />
      <span>{message}</span>
    </p>
  );
}
