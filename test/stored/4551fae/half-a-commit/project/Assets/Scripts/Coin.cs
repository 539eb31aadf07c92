using UnityEngine;

public class Coin : MonoBehaviour
{
    [SerializeField] private int m_Value = 25;
    [SerializeField] private float m_DegreesPerSecond = 90f;

    public int Value => m_Value;

    private void Update()
    {
        transform.Rotate(0f, m_DegreesPerSecond * Time.deltaTime, 0f);
    }
}
