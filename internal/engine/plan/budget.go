package plan

import (
	"reflect"

	"github.com/google/uuid"

	"github.com/thoughtline/thoughtline/models"
)

const (
	// FieldOverhead is charged for every field of a response, beside the size of its value.
	FieldOverhead = 96
	// ErrorOverhead is charged for a field that failed. An error takes far more room than a value.
	ErrorOverhead = 32 * FieldOverhead

	// An Output charges the budget in steps of about this size, because the budget is shared.
	chargeStepBytes   = 64 << 10
	chargeStepObjects = 1 << 10
)

func (o *Output) chargeIfDue(budget *models.Budget) error {
	if o.unchargedBytes < chargeStepBytes && o.unchargedObjects < chargeStepObjects {
		return nil
	}
	return o.charge(budget)
}

func (o *Output) charge(budget *models.Budget) error {
	objects, bytes := o.unchargedObjects, o.unchargedBytes
	o.unchargedObjects, o.unchargedBytes = 0, 0
	return budget.Spend(objects, bytes)
}

// SizeOfArguments measures a field's arguments, which are charged for each of its parents.
func SizeOfArguments(args map[string]any) (bytes int) {
	for _, argument := range args {
		_, size := SizeOf(argument, false)
		bytes += size
	}
	return bytes
}

// SizeOf measures a resolved value, without the fields that will be selected on it.
func SizeOf(result any, hasSelection bool) (objects, bytes int) {
	switch value := result.(type) {
	case models.Text:
		return 0, len(value)
	case *models.Text:
		return 0, len(models.Deref(value))
	case models.JSON:
		return 0, len(value)
	case *models.JSON:
		return 0, len(models.Deref(value))
	case string:
		return 0, len(value)
	case *string:
		return 0, len(models.Deref(value))
	case []models.Text:
		for _, item := range value {
			bytes += FieldOverhead + len(item)
		}
		return 0, bytes
	case []uuid.UUID:
		return 0, len(value) * FieldOverhead
	case []int:
		return 0, len(value) * FieldOverhead
	}
	if !hasSelection {
		return 0, 0
	}
	if list := reflect.ValueOf(result); list.Kind() == reflect.Slice {
		return list.Len(), 0
	}
	return 1, 0
}
