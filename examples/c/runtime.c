/* The runtime of a small language: a growing list of integers. It is easier to write in C than with a builder. */
#include <stdio.h>
#include <stdlib.h>

struct List {
  int *items;
  int length, capacity;
};

struct List *list_new(void) { return calloc(1, sizeof(struct List)); }

void list_push(struct List *list, int item) {
  if (list->length == list->capacity) {
    list->capacity = 2 * list->capacity + 4;
    list->items = realloc(list->items, list->capacity * sizeof(int));
  }
  list->items[list->length++] = item;
}

int list_get(const struct List *list, int index) {
  if (index < 0 || index >= list->length) abort();
  return list->items[index];
}

void list_free(struct List *list) {
  free(list->items);
  free(list);
}

void print_int(int value) { printf("%d\n", value); }

/* The program does not use this, so it is not linked in. */
void list_clear(struct List *list) { list->length = 0; }
