// What happened behind the model's back. It hears of it with the next message or compile result.
import { chatOf, type InChat } from './state.ts';

export function addNews(scope: InChat, words: string): void {
  const chat = chatOf(scope);
  chat.news = [chat.news ?? [], words].flat().join('\n');
}

export function takeNews(scope: InChat): string | null {
  const chat = chatOf(scope);
  const { news } = chat;
  chat.news = null;
  return news;
}
