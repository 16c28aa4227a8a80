"""A confusion matrix counted on rows."""

from sklearn.metrics import confusion_matrix


def count_confusion(model, X, y):
    """[i, j] is how many rows of class i are decided as class j, in the order of the model's labels."""
    return confusion_matrix(y, model.predict(X), labels=model.labels)
