export default function echo(task) {
  if (task === "exit") process.exit(1);
  while (task === "hang");
  return task;
}
